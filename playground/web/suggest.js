import { OptionType } from "./types.js";
import { describe, language, word } from "./words.js";

/** @import {Command, CommandOption, Scene} from "./types.js" */
/** @typedef {{label: string, detail: string, line: string}} Suggestion `line` is the whole line once it is taken. */
/** @typedef {{about: string, suggestions: Suggestion[]}} Offer */

/**
 * What could follow a half-typed command.
 * @param {string} line
 * @param {Scene} scene
 * @returns {Offer | undefined}
 */
export function suggest(line, scene) {
  const [, name, rest] = /^\/(\S*)(.*)$/.exec(line.toLowerCase()) ?? [];
  if (name === undefined) return undefined;
  if (rest === "") {
    const matching = scene.commands.filter((command) => command.name.startsWith(name));
    const suggestions = matching.map((command) => ({ label: `/${command.name}`, detail: describe(command), line: `/${command.name} ` }));
    return { about: word("commands"), suggestions };
  }
  const command = scene.commands.find((each) => each.name === name);
  return command && withinCommand(line, command, scene);
}

/**
 * @param {string} line
 * @param {Command} command
 * @param {Scene} scene
 * @returns {Offer}
 */
function withinCommand(line, command, scene) {
  const options = command.options ?? [];
  const named = [...line.matchAll(/\s(\w+):/g)].flatMap((match) => {
    const option = options.find((each) => each.name === match[1].toLowerCase());
    return option ? [{ option, valueAt: match.index + match[0].length }] : [];
  });
  const current = named.at(-1);
  const about = current ? `${current.option.name}: ${describe(current.option)}` : describe(command);
  const value = current && line.slice(current.valueAt).trimStart();
  if (current && value !== undefined && !value.includes(" ")) {
    const suggestions = values(current.option, scene)
      .filter((each) => [each.label, each.detail].some((text) => text.toLowerCase().replace("@", "").startsWith(value.toLowerCase().replace("@", ""))))
      .map((each) => ({ ...each, line: `${line.slice(0, current.valueAt)}${each.label} ` }));
    return { about, suggestions };
  }
  const lastWordAt = line.lastIndexOf(" ") + 1;
  const suggestions = options
    .filter((option) => option.name.startsWith(line.slice(lastWordAt).toLowerCase()) && !named.some((used) => used.option === option))
    .map((option) => ({ label: option.name, detail: describe(option), line: `${line.slice(0, lastWordAt)}${option.name}:` }));
  return { about, suggestions };
}

/**
 * @param {CommandOption} option
 * @param {Scene} scene
 * @returns {{label: string, detail: string}[]}
 */
function values(option, scene) {
  if (option.type === OptionType.boolean) return ["true", "false"].map((label) => ({ label, detail: "" }));
  if (option.type === OptionType.user) return scene.players.map((player) => ({ label: `@${player.username}`, detail: "" }));
  return (option.choices ?? []).map((choice) => ({ label: choice.value, detail: choice.name_localizations?.[language().locale] ?? choice.name }));
}
