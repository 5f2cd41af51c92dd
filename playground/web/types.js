// What the server sends; scene.go is the other half.

/**
 * @typedef {{id: string, username: string, bot?: boolean, moderator?: boolean}} User
 * @typedef {{tag: string, name: string, locale: string, words: Record<string, string>}} Language `locale` is Discord's.
 * @typedef {Record<string, string> | null} Localizations
 * @typedef {{name: string, description: string, description_localizations: Localizations}} Described
 * @typedef {{name: string, name_localizations: Localizations, value: string}} Choice
 * @typedef {Described & {type: number, choices: Choice[] | null, autocomplete: boolean}} CommandOption
 * @typedef {Described & {options: CommandOption[] | null}} Command
 * @typedef {{value: string, label: string, description?: string, emoji?: {name: string}, default?: boolean}} Option
 * @typedef {{filename: string, description?: string, url: string, bytes: number, width: number, height: number}} Attachment
 * @typedef {{nameHtml: string, html: string, inline: boolean}} Field
 * @typedef {{author: string, titleHtml: string, html: string, color: number, fields?: Field[], image: string, footer: string}} Embed
 * @typedef {{handle: string, title: string, components: Component[]}} Modal
 * @typedef {{id: string, name: string}} Named
 * @typedef {{viewer: string, channel: string, now: string, players: User[], channels: Named[], roles: Named[], commands: Command[], messages: Message[]}} Scene
 * @typedef {{refusal?: string, meant?: string, failure?: string, modal?: Modal, choices?: Choice[]}} Result
 */

/**
 * @typedef {object} Component
 * @property {number} type
 * @property {string} [custom_id]
 * @property {number} [style]
 * @property {string} [label]
 * @property {{name: string}} [emoji]
 * @property {boolean} [disabled]
 * @property {string} [html]
 * @property {string} [description]
 * @property {string} [placeholder]
 * @property {string} [value]
 * @property {number} [max_length]
 * @property {boolean} [required]
 * @property {Option[]} [options]
 * @property {{media: {url: string}, description?: string}[]} [items]
 * @property {Component} [component]
 * @property {Component[]} [components]
 */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {string} version
 * @property {User} author
 * @property {string} time
 * @property {boolean} private
 * @property {{user: User, name?: string}} [origin]
 * @property {string} [replyTo]
 * @property {string[]} [pinged]
 * @property {string[]} [reactions]
 * @property {string} html
 * @property {Embed[]} [embeds]
 * @property {Component[]} [components]
 * @property {Attachment[]} [files]
 */

export const ComponentType = { row: 1, button: 2, select: 3, textInput: 4, text: 10, gallery: 12, label: 18, radioGroup: 21 };

export const OptionType = { boolean: 5, user: 6, channel: 7, role: 8 };
