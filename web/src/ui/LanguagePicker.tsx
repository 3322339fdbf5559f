import { chooseLanguage, language, languageNames, t } from "../texts";
import { Select } from "./Select";

export function LanguagePicker() {
  const options = languageNames.map(({ tag, name }) => ({ value: tag, label: name }));
  return (
    <div class="row">
      <label class="with-icon">
        {t("ui-language")}
        <Select value={language} options={options} onPick={chooseLanguage} />
      </label>
      <small class="muted">{t("ui-model-made")}</small>
    </div>
  );
}
