package render_test

import (
	"slices"
	"testing"
	"time"

	"tiptoe/game/headless/pilot"
	"tiptoe/game/internal/e2e/windowtest/display"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

// BenchmarkDraw reports as draw-ms the median time in Draw and DrawHUD, while the
// match goes on. Its ns/op also holds the tick and the wait for the graphics driver.
func BenchmarkDraw(b *testing.B) {
	display.Need(b)
	for _, c := range []struct {
		name, level string
		guards      int
		alarm       bool
		// zoom follows the player. Zero shows the whole map.
		zoom float32
	}{
		{"fortress", "fortress", levels.OwnGuards, false, 40},
		{"fortress_alarm", "fortress", levels.OwnGuards, true, 40},
		{"fortress_alarm_wide", "fortress", levels.OwnGuards, true, 20},
		{"fortress_wider", "fortress", levels.OwnGuards, false, 8},
		{"fortress_whole", "fortress", levels.OwnGuards, false, 0},
		{"city_100000", "city", 100_000, false, 40},
		{"city_10000_whole", "city", 10_000, false, 0},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := openScene(b, c.level, c.guards, c.alarm, paint.Camera{Zoom: c.zoom, Width: 1280, Height: 720})
			if c.zoom == 0 {
				s.cam.Zoom = min(1280/s.cam.Center.X, 720/s.cam.Center.Y) / 2
			}
			tour := pilot.NewTour(s.match)
			for range 1500 {
				s.step(tour.Controls())
			}
			var times []time.Duration
			for b.Loop() {
				s.step(tour.Controls())
				if c.zoom > 0 {
					s.cam.Center = s.match.Place(s.match.Thief.ID)
				}
				start := time.Now()
				s.draw()
				times = append(times, time.Since(start))
				s.screen.At(0, 0) // Waits for the picture.
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "draw-ms")
		})
	}
}
