/**
 * The documents that the page reads. Lengths are metres, angles radians, times seconds. A team is 0
 * for ours, 1 for theirs and 2 for neither. An empty array or text stands for "none".
 */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, bottom: number, right: number, top: number}} Extent */
/** @typedef {{team: number, number: number}} Who */

/**
 * @typedef {object} Pitch
 * @property {{length: number, width: number, lineWidth: number, circleRadius: number,
 *   penaltyMark: number, goal: {width: number, depth: number}}} layout
 * @property {{from: Point, to: Point}[]} lines
 */

/**
 * @typedef {{goals: number, possession: number, shots: number, passes: number, losses: number,
 *   touches: number, fouls: number}} Figures
 */

/**
 * @typedef {object} Seat A recorded player.
 * @property {string} label
 * @property {number} team
 * @property {number} number
 * @property {number} radius
 * @property {boolean} refereed
 * @property {number} touches
 * @property {number[]} mind from when to when its mind can be had
 * @property {string} excuse why it could not be revived
 */

/**
 * @typedef {object} Index
 * @property {string} title
 * @property {string} seed
 * @property {string} shootOut
 * @property {string} ground
 * @property {Pitch[]} pitch
 * @property {Extent} extent
 * @property {{name: string, figures: Figures}[]} teams
 * @property {Seat[]} seats
 * @property {number} start
 * @property {number} end
 * @property {number} chunkSeconds
 * @property {number[]} chunks
 * @property {boolean} live
 * @property {boolean} whole
 * @property {number} cycleSeconds the length of the server's cycle; 0 where the league counts none
 * @property {Line[]} story
 * @property {RuleLane[]} rules
 * @property {{name: string, rule: string}[]} orders those that stand at the end
 * @property {Vocabulary[]} desk one, where orders can be given
 * @property {boolean} believed there is no truth, and frames are made of the players' beliefs
 */

/**
 * A line of the match's account. `clock` is the referee's, and `since` is when what led to it began.
 *
 * @typedef {Who & {time: number, clock: number, since: number, kind: string, text: string}} Line
 */

/**
 * @typedef {object} RuleLane A rule or an order over time.
 * @property {number} team
 * @property {string} name
 * @property {string} formula
 * @property {string} sentence
 * @property {{time: number, status: string}[]} spans
 * @property {number} broken
 * @property {number[]} breaches the times of the first of them
 */

/** @typedef {{shirts: number, roles: string[], zones: string[]}} Vocabulary */

/**
 * @typedef {object} Alternative An option of a player at the ball.
 * @property {string} kind
 * @property {number} receiver
 * @property {number[]} way the x and y of its start and of its end
 * @property {number} value in goals
 * @property {number} chance that it comes off
 * @property {number} risk that it breaks a rule
 * @property {string} refusedBy
 * @property {boolean} chosen
 */

/**
 * @typedef {object} Frame A moment of truth.
 * @property {number} time
 * @property {number} clock
 * @property {string} mode
 * @property {number} restart
 * @property {number[]} score
 * @property {number[]} ball x, y and height
 * @property {(Who & {out: boolean})[]} roster
 * @property {number[][]} players x, y, heading and head's yaw of each one in the roster
 * @property {{kind: string, at: number[], radius: number}[]} things
 * @property {{from: number[], to: number[], team: number}[]} goals
 * @property {(Who & {type: string, detail: string})[]} events
 */

/**
 * @typedef {object} Choice What was recorded of a decision. Places are in the player's frame R.
 * @property {number} time
 * @property {number[]} pose
 * @property {number[]} ball
 * @property {boolean} onPitch
 * @property {number} frame counts the times that R was replaced
 * @property {string} level
 * @property {string} role
 * @property {string} goal
 * @property {string} task
 * @property {string[]} news
 * @property {string} action
 * @property {number[]} aim a kick's direction and speed, or where to go
 * @property {number[]} anchor the pose of R on the true ground; the page works it out
 */

/**
 * @typedef {object} Diagram
 * @property {number} width
 * @property {number} height
 * @property {{id: number, lines: string[], x: number, y: number, width: number, height: number}[]} boxes
 * @property {{from: number, to: number, label: string, points: number[]}[]} wires
 */

/**
 * An ellipse is x, y, its long and short standard deviations, and the long one's direction.
 *
 * @typedef {object} Mind One cycle of a revived player. Places are in its frame R.
 * @property {number} time
 * @property {string} differs how today's code departs from the recording; the rest is then void
 * @property {number[]} view direction, width, least and greatest range
 * @property {number[]} sightings x and y of each in turn
 * @property {number[]} lines both ends of each in turn
 * @property {number[]} self an ellipse
 * @property {boolean} lost
 * @property {number[]} ball an ellipse
 * @property {number[]} teams of each of the others
 * @property {number[][]} others ellipses
 * @property {string[]} kinds of each of the things
 * @property {number[][]} things ellipses
 * @property {string} sentence
 * @property {string} task in words
 * @property {Alternative[]} options
 * @property {Diagram} conceptGraph
 * @property {{name: string, seen: number, deduced: number}[]} concepts
 * @property {[level: string, refusal: string][]} levels
 * @property {number[][]} deltas each level's δ and limit
 * @property {{text: string, words: string, depth: number, holds: boolean}[]} formula
 * @property {Diagram} policyGraph
 * @property {number} policySize
 * @property {number} policyNode
 * @property {[behaviour: string, subsumedBy: string, won: boolean, kicks: boolean][]} jurors
 * @property {number[][]} votes location desire, kick desire, kick direction, then particles
 * @property {number[]} drawn
 * @property {[kind: string, author: string, label: string][]} captions of each of the shapes
 * @property {number[][]} shapes
 */

/**
 * @typedef {object} Picture
 * @property {number} time
 * @property {string} jpeg in base 64
 * @property {{kind: string, left: number, top: number, right: number, bottom: number}[]} detections
 */

/**
 * @typedef {object} Moment All that is shown at one time.
 * @property {number} time
 * @property {Frame} frame
 * @property {Who | undefined} who the chosen player
 * @property {Seat | undefined} seat
 * @property {Choice | undefined} choice
 * @property {Mind | undefined} mind
 * @property {Picture | undefined} picture
 */

export {};
