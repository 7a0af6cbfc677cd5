/** The Spark application behind {@code --spark}. Nothing else depends on Spark. */
package dev.kickabout.lab.spark;
