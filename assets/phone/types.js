// What the game sends, from game/phones/page/. Only the type check reads this file.

/**
 * @typedef {{do: string} & Record<string, string | number>} Action Sent back as it came.
 *
 * @typedef {object} Button
 * @property {string} label
 * @property {Action | null} action
 * @property {string} [detail]
 * @property {string} [face]
 * @property {string} [tone] "go" for brass, "less" for a narrow one
 * @property {string} [question] asked before the action is sent
 *
 * @typedef {{left: number, lost: number, places: number, label: string}} Lives
 *
 * @typedef {object} Message
 * @property {string} heading
 * @property {string} [text]
 * @property {string} [more] left to a screen reader if there is no room
 * @property {string} [spoken] only for a screen reader
 * @property {string} [tone]
 * @property {string} [face]
 * @property {string[]} [cards] by notation; "" is a back
 * @property {boolean} [traded] the first card became the second
 * @property {Lives} [lives]
 *
 * @typedef {object} Dock
 * @property {Message} message
 * @property {Button[]} [buttons]
 * @property {{text: string, faces?: string[]}} [well]
 *
 * @typedef {{card: string, label: string, action?: Action, picked?: boolean, tag?: string}} HandCard
 *
 * @typedef {object} Private All that depends on the cards held.
 * @property {Dock} dock
 * @property {HandCard[]} hand
 * @property {{label: string, cards: HandCard[], given: HandCard}} [theirs]
 * @property {Button} [hint]
 *
 * @typedef {object} Seat
 * @property {number} id
 * @property {string} name
 * @property {string} face
 * @property {Lives} [lives]
 * @property {{text: string, here?: boolean}} [note]
 * @property {{text: string, tone?: string, mark?: string}} [tag]
 * @property {string} [dealer]
 * @property {string} [away]
 * @property {boolean} [turn]
 * @property {boolean} [grey]
 * @property {boolean} [loser]
 * @property {HandCard[]} [cards] those that everyone can see, the one that counts first
 *
 * @typedef {(number | null)[]} Way From seat to seat; null is the deck.
 *
 * @typedef {object} Motion
 * @property {string} id
 * @property {string} kind
 * @property {number} [seat]
 * @property {number} [to]
 * @property {number[]} [places]
 * @property {number} [count]
 * @property {Way} [way]
 * @property {string} [card]
 * @property {string} [title] this and the rest are a banner's
 * @property {string} [text]
 * @property {string} [tone]
 * @property {string[]} [faces]
 *
 * @typedef {object} Table
 * @property {string[]} corners
 * @property {string} label
 * @property {(Seat | null)[]} seats in the order of play from mine; null is a free one
 * @property {Seat} [me]
 * @property {boolean} [mirrored]
 * @property {boolean} [mine] the table waits for me
 * @property {boolean} [showdown]
 * @property {boolean} [paused]
 * @property {number[][]} [trails] the seats through which each losing card came
 * @property {{share: number, short: boolean}} [deck] what is left of it, where it runs down
 * @property {{big: string, aside: string, place?: string[]}} [middle]
 * @property {Private} open
 * @property {Private} [covered]
 * @property {Motion[]} [motions]
 *
 * @typedef {object} Join
 * @property {string} heading
 * @property {string} aside
 * @property {string} [text]
 * @property {Button[]} [known]
 * @property {{id: string, face: string, label: string, taken: boolean}[]} [faces] there if a newcomer may sit down
 * @property {Button[]} buttons
 *
 * @typedef {{place: string, name: string, face: string, wins: number, score: string, you: boolean}} Standing
 * @typedef {{faces: string[], heading: string, aside: string, columns: string[], rows: Standing[], dock: Dock}} Result
 * @typedef {{from: string, fromFace?: string, face: string, heading: string, aside?: string, button: Button}} Pass
 *
 * @typedef {object} View
 * @property {string} key changes when other buttons take the place of these
 * @property {string} [problem]
 * @property {Join} [join]
 * @property {Table} [table]
 * @property {Result} [result]
 * @property {Pass} [pass]
 * @property {Button[]} [menu]
 *
 * @typedef {{open: string[], covered: string[], rules: string[]}} Lists The round's log, and the rules.
 *
 * @typedef {[string, Record<string, string | number>, ...any[]]} Shape A tag, its attributes and its children.
 *
 * @typedef {object} Phrases
 * @property {string} language
 * @property {Record<string, string>} languages
 * @property {Record<string, string>} words
 * @property {Record<string, {full?: Shape[], compact: Shape[]}>} cards
 */

export {};
