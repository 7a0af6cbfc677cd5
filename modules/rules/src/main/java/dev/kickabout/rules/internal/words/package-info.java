/** Puts formulas into plain words. */
package dev.kickabout.rules.internal.words;
