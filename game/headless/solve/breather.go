package solve

import (
	"runtime"
	"time"
)

// breather lets a browser draw during long work: it has one thread, and draws only while every goroutine sleeps.
type breather struct{ last time.Time }

func (b *breather) take() {
	const turn = 10 * time.Millisecond
	if runtime.GOOS == "js" && time.Since(b.last) > turn {
		time.Sleep(time.Millisecond)
		b.last = time.Now()
	}
}
