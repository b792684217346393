// What the server sends. table/views/screens.py has the same, and says what each means.

/**
 * @typedef {number[]} Square
 * @typedef {Record<string, number>} Chances
 * @typedef {Record<string, Square[]>} Marks
 *
 * @typedef {object} Row
 * @property {string} name
 * @property {string} side
 * @property {string} state
 * @property {number | string} health A word, for one whose figures aren't known.
 * @property {number} [full_health]
 * @property {string[]} conditions
 * @property {string[]} [situation]
 * @property {string[]} [marks]
 * @property {Square} [at]
 *
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} kind
 * @property {boolean} optional
 * @property {boolean} is_usual
 * @property {string[]} choices
 * @property {string[]} [notes]
 * @property {boolean} [has_picker]
 *
 * @typedef {object} Form
 * @property {string} name
 * @property {string} title
 * @property {string} help
 * @property {Field[]} fields
 * @property {boolean} is_action
 * @property {boolean} off_turn
 * @property {string} warning
 *
 * @typedef {{title: string, action: string, values: Record<string, number>, chances?: Chances}} Target
 * @typedef {{place: number, is_usual: boolean, chances?: Chances}} Candidate
 * @typedef {{number: number, text: string, wounded: string}} Line
 * @typedef {{name: string, hits: number[], misses: number[], out_of_date: number[]}} Strip
 * @typedef {{step: number, round: number, chances: Chances, endings: Chances, not_played: string}} Point
 * @typedef {{title: string, blocks: object[], notice?: string}} Page
 *
 * @typedef {object} Question
 * @property {string} kind
 * @property {string} key
 * @property {string | null} who
 * @property {string} text
 * @property {string[]} options
 * @property {string[]} notes
 * @property {number | null} advised
 * @property {number[]} dice
 *
 * @typedef {object} State
 * @property {number} fight 0 if there is none, and then there is little else.
 * @property {number} revision
 * @property {number} round
 * @property {string | null} turn
 * @property {number} turn_began
 * @property {number} turn_seconds
 * @property {boolean} over
 * @property {string | null} winner
 * @property {boolean} escaped
 * @property {string | null} ended_by
 * @property {string} awaited
 * @property {Question | null} question
 * @property {Row[]} combatants
 * @property {string[]} sides
 * @property {number | null} acting
 * @property {number | null} actor
 * @property {number[]} mine
 * @property {Form[]} actions
 * @property {(Target | null)[]} targets
 * @property {string[]} log
 * @property {Line[]} latest
 * @property {object | null} ground
 * @property {({picture: string} | null)[]} tiles
 * @property {import("/static/map/battle_map.js").MapToken[]} tokens
 * @property {Marks} marks
 * @property {Strip[]} [strips]
 * @property {Form[]} [forms] For the GM, as are the rest.
 * @property {{names: string[]}[]} [waves]
 * @property {string[]} [absent]
 * @property {boolean} [decided]
 * @property {boolean} [can_go_on]
 * @property {{points: Point[], party: string}} [chart]
 *
 * @typedef {object} Reply
 * @property {string} [error]
 * @property {string[]} [lines]
 * @property {Page | null} [page]
 * @property {Form} [form] For a preview, as are the next two.
 * @property {Candidate[] | null} [candidates]
 * @property {Marks} [marks]
 * @property {object} [way] For a token that is being dragged.
 * @property {Record<string, string>} [found] The file of each creature.
 *
 * @typedef {object} Patch
 * @property {Partial<State>} set
 * @property {Record<string, [number, object][]>} [rows]
 * @property {{kept: number, lines: string[]}} [log]
 *
 * @typedef {object} Message
 * @property {number} now
 * @property {[number, Reply][]} [replies]
 * @property {State} [state]
 * @property {number} [stamp]
 * @property {Patch} [patch]
 */
export {};
