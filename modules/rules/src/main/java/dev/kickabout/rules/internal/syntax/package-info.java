/** Reads a rule's text into a tree. */
package dev.kickabout.rules.internal.syntax;
