// Package render draws a match. It only reads, so drawing never changes a run.
package render
