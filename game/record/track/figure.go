package track

import (
	"math"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// figure is the player or a guard over a chunk.
type figure struct {
	Who   figureID         `json:"who"`
	Kind  levels.GuardKind `json:"kind"`
	Sight levels.Sight     `json:"sight"`
	// Unit is how many steps a tile has in the samples.
	Unit float32 `json:"unit"`
	// Samples holds each sample as its difference from the one before, which packs well.
	Samples []sample `json:"samples"`

	last sample
}

// sample is a figure at one tick.
type sample [sampleFields]int32

// Coarser steps pack smaller. The camera follows the player, whose steps would show.
const guardUnit, playerUnit, shareUnit, degreesAStep = 32, 256, 100, 2

// The fields of a sample.
const (
	tickField = iota
	xField
	yField
	facingField
	meterField // A guard's awareness, or the light on the player.
	progressField
	moodField
	activityField
	flagsField
	aimXField
	aimYField
	sampleFields
)

// The bits of flagsField.
const (
	downFlag = 1 << iota
	waryFlag
	blindFlag
	lampFlag
	fooledFlag
	keenFlag
)

func steps(x, unit float32) int32 { return int32(math.Round(float64(x * unit))) }

func flag(on bool, bit int32) int32 {
	if on {
		return bit
	}
	return 0
}

func (f *figure) add(tick fact.Tick, g *view.Guard) {
	degrees := float32(math.Atan2(float64(g.Facing.Y), float64(g.Facing.X)) * 180 / math.Pi)
	s := sample{
		int32(tick), steps(g.Place.X, f.Unit), steps(g.Place.Y, f.Unit), steps(degrees, 1.0/degreesAStep),
		steps(g.Awareness, shareUnit), steps(g.Progress, shareUnit), int32(g.Mood), int32(g.Activity),
		flag(g.Down, downFlag) | flag(g.Wary, waryFlag) | flag(g.Blind, blindFlag) | flag(g.Lamp, lampFlag) |
			flag(g.Fooled, fooledFlag) | flag(g.Keen, keenFlag),
	}
	if g.Activity == view.TakingAim {
		s[aimXField], s[aimYField] = steps(g.Aim.X, f.Unit), steps(g.Aim.Y, f.Unit)
	}
	step := s
	for i := range step {
		step[i] -= f.last[i]
	}
	f.Samples, f.last = append(f.Samples, step), s
}

// at returns the figure at a tick, between its samples, or false if it was not near the player then.
func (f *figure) at(tick fact.Tick) (g view.Guard, present bool) {
	var before, after sample
	for _, step := range f.Samples {
		for i := range after {
			after[i] += step[i]
		}
		if fact.Tick(after[tickField]) > tick {
			break
		}
		before, present = after, true
	}
	since := int32(tick) - before[tickField]
	if !present || since >= sampleEvery || !(f.Unit >= 1) {
		return g, false
	}
	const leap = 2 // Nobody walks that many tiles between samples.
	g, next, span := f.view(before), f.view(after), after[tickField]-before[tickField]
	if span <= 0 || span > sampleEvery || g.Place.Dist(next.Place) > leap {
		return g, true
	}
	share := float32(since) / float32(span)
	g.Place, g.Awareness = g.Place.Lerp(next.Place, share), g.Awareness+geom.Mul(share, next.Awareness-g.Awareness)
	if g.Facing.Dot(next.Facing) > -0.9 {
		g.Facing = g.Facing.Lerp(next.Facing, share).Unit()
	}
	if g.Activity == next.Activity && next.Progress > g.Progress {
		g.Progress += geom.Mul(share, next.Progress-g.Progress)
	}
	return g, true
}

// view reads a sample. A file may hold anything, so what drawing looks up is kept in range.
func (f *figure) view(s sample) view.Guard {
	point := func(x, y int) geom.Vec { return geom.V(float32(s[x])/f.Unit, float32(s[y])/f.Unit) }
	return view.Guard{
		Number: int(f.Who) - 1, Kind: f.Kind,
		Sight:     levels.Sight{Range: geom.Clamp(f.Sight.Range, 0, 2*levels.MaxSide), Angle: geom.Clamp(f.Sight.Angle, 0, 360)},
		Pose:      pose.Pose{Place: point(xField, yField), Facing: geom.Heading(float32(s[facingField] % 360 * degreesAStep))},
		Awareness: float32(s[meterField]) / shareUnit, Progress: float32(s[progressField]) / shareUnit,
		Mood: min(view.Mood(s[moodField]), view.Alert), Activity: view.Activity(s[activityField]), Aim: point(aimXField, aimYField),
		Down: s[flagsField]&downFlag != 0, Wary: s[flagsField]&waryFlag != 0, Blind: s[flagsField]&blindFlag != 0,
		Lamp: s[flagsField]&lampFlag != 0, Fooled: s[flagsField]&fooledFlag != 0, Keen: s[flagsField]&keenFlag != 0,
	}
}
