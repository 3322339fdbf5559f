/** Call it once. Nothing is loaded or played until the player's first gesture. */
export function startSound(): void {}
