// Package sim runs one match. The window and the bench step the same [Match],
// and nothing changes it but [Match.Step] and [Match.Apply], so the same level,
// seed and input always give the same run, on every platform.
package sim
