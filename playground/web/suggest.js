import { OptionType } from "./types.js";
import { describe, language, word } from "./words.js";

/** @import {Choice, Command, CommandOption, Scene} from "./types.js" */
/**
 * @typedef {object} Suggestion
 * @property {string} label
 * @property {string} detail
 * @property {string} line the whole line once it is taken
 * @property {boolean} [mends] the line would be refused as it stands
 */
/** @typedef {{about: string, suggestions: Suggestion[], valueAt?: number}} Offer With `valueAt`, the bot can complete the value that begins there. */

/**
 * @param {string} start the line before the value
 * @param {Choice[]} choices
 * @returns {Suggestion[]}
 */
export function completions(start, choices) {
  return choices.map((choice) => ({ label: choice.name, detail: "", line: `${start}${choice.value} ` }));
}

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
  const valueAt = current?.option.autocomplete ? current.valueAt : undefined;
  if (current && value !== undefined && !value.includes(" ")) {
    const suggestions = values(current.option, scene)
      .filter((each) => [each.label, each.detail].some((text) => bare(text).startsWith(bare(value))))
      .map((each) => ({ ...each, line: `${line.slice(0, current.valueAt)}${each.label} `, mends: value !== "" }));
    return { about, suggestions, valueAt };
  }
  const lastWordAt = line.lastIndexOf(" ") + 1;
  const suggestions = options
    .filter((option) => option.name.startsWith(line.slice(lastWordAt).toLowerCase()) && !named.some((used) => used.option === option))
    .map((option) => ({ label: option.name, detail: describe(option), line: `${line.slice(0, lastWordAt)}${option.name}:`, mends: !current && lastWordAt < line.length }));
  const unnamed = line.slice(command.name.length + 1).trim();
  if (!current && suggestions.length === 0 && options.length > 0) {
    const label = `${options[0].name}:${unnamed}`;
    suggestions.push({ label, detail: describe(options[0]), line: `/${command.name} ${label}`, mends: true });
  }
  return { about, suggestions, valueAt };
}

/**
 * @param {string} text
 * @returns {string} without its case, and the sign of a user, a role or a channel
 */
function bare(text) {
  return text.toLowerCase().replace(/^[@#]/, "");
}

/**
 * @param {CommandOption} option
 * @param {Scene} scene
 * @returns {{label: string, detail: string}[]}
 */
function values(option, scene) {
  if (option.type === OptionType.boolean) return ["true", "false"].map((label) => ({ label, detail: "" }));
  if (option.type === OptionType.user) return scene.players.map((player) => ({ label: `@${player.username}`, detail: "" }));
  if (option.type === OptionType.role) return scene.roles.map((role) => ({ label: `@${role.name}`, detail: "" }));
  if (option.type === OptionType.channel) return scene.channels.filter(({ name }) => name).map(({ name }) => ({ label: `#${name}`, detail: "" }));
  return (option.choices ?? []).map((choice) => ({ label: choice.value, detail: choice.name_localizations?.[language().locale] ?? choice.name }));
}
