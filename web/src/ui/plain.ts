/** Without case or accents, so that "brebeuf" finds "Brébeuf" and "strasse" finds "Straße". */
export function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ß", "ss");
}
