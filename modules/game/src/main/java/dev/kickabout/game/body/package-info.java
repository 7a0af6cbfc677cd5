/**
 * What differs between leagues, behind interfaces, so that no behaviour asks which one it is in.
 */
package dev.kickabout.game.body;
