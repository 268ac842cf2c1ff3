package levels_test

import (
	"fmt"
	"testing"

	"tiptoe/levels"
)

func BenchmarkFortress(b *testing.B) {
	for b.Loop() {
		open(b, "fortress", own)
	}
}

func BenchmarkCity(b *testing.B) {
	for _, guards := range []int{1000, 10_000, 100_000, 250_000} {
		b.Run(fmt.Sprint(guards), func(b *testing.B) {
			for b.Loop() {
				open(b, "city", levels.Options{Seed: 1, Guards: guards})
			}
		})
	}
}

func BenchmarkSaving100000Guards(b *testing.B) {
	level := open(b, "city", levels.Options{Seed: 1, Guards: 100_000})
	text := levels.Marshal(level)
	b.Run("Marshal", func(b *testing.B) {
		for b.Loop() {
			levels.Marshal(level)
		}
	})
	b.Run("Parse", func(b *testing.B) {
		for b.Loop() {
			if _, err := levels.Parse("city.yaml", text, nil, own); err != nil {
				b.Fatal(err)
			}
		}
	})
}
