import { remembered } from "../ui/settings";

export const watchesRivals = remembered("watches rivals", true);
