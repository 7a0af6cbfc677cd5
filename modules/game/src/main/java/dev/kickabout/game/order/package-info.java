/** What a coach tells a team while it plays: rules that stand from one time to another. */
package dev.kickabout.game.order;
