/**
 * The replay page. A {@link dev.kickabout.replay.page.PageData} cuts a recording into small gzipped
 * JSON documents; {@link dev.kickabout.replay.page.ReplayPage} puts them into one file with the
 * page's scripts, and {@link dev.kickabout.replay.page.PageServer} hands out the same ones on
 * demand.
 *
 * <p>The documents are private to the page; {@code types.js} describes them.
 */
package dev.kickabout.replay.page;
