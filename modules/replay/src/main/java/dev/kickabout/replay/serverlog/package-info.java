/**
 * The game logs of rcssserver, the 2D league's server. {@link
 * dev.kickabout.replay.serverlog.ServerLog} turns one into a recording, so that viewers need know
 * only one kind of file.
 */
package dev.kickabout.replay.serverlog;
