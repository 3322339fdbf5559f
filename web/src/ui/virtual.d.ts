declare module "virtual:icons" {
  /** SVG path data on a 512 square, by game-icons name; see vite.config.ts. */
  const outlines: Record<string, string>;
  export default outlines;
}

declare module "virtual:languages" {
  export const LANGUAGES: Record<
    string,
    { name: string; load: () => Promise<{ default: string }> }
  >;
}
