//go:build !linux

package sound

// silenceALSA has nothing to do here: only ALSA prints its errors.
func silenceALSA() {}
