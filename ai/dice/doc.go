// Package dice gives seeded random numbers that are the same on every platform
// and whose whole state is one word, so that copying a value copies the stream.
//
// Name a stream with [New], and draw from it with [Source.Intn],
// [Source.Between] and [Source.Float].
package dice
