//go:build !linux

package sound

// hushDriver has nothing to do here: only ALSA prints its errors.
func hushDriver() {}
