/** Reads ONNX files, and runs small networks in plain Java. */
package dev.kickabout.game.onnx;
