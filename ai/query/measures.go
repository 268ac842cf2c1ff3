package query

import "tiptoe/ai/geom"

// Distance answers with the straight distance to the nearest place of an anchor.
func Distance(to Anchor) Test {
	return anchoredTest("distance to ", Low, to, func(_ *Context, places, items []Item, dst []float32) []float32 {
		for _, item := range items {
			nearest := item.Place.DistSq(places[0].Place)
			for _, place := range places[1:] {
				nearest = min(nearest, item.Place.DistSq(place.Place))
			}
			dst = append(dst, geom.Sqrt(nearest))
		}
		return dst
	})
}

// Dot answers with the cosine of the angle between the agent's facing and the
// way from an anchor to the item: 1 straight ahead, -1 behind, and 0 for an
// item on the very spot. Of several places the highest counts. An agent with
// no facing gets no answer.
func Dot(from Anchor) Test {
	return anchoredTest("dot from ", Low, from, func(c *Context, places, items []Item, dst []float32) []float32 {
		if c.Pose.Facing.IsZero() {
			return appendNoAnswers(dst, len(items))
		}
		for _, item := range items {
			highest := float32(-1)
			for _, place := range places {
				if cosine := item.Place.Sub(place.Place).Unit().Dot(c.Pose.Facing); cosine > highest {
					highest = cosine
				}
			}
			dst = append(dst, highest)
		}
		return dst
	})
}

// Random answers with numbers from 0 to 1, drawn from [Context.Dice].
func Random() Test {
	return NewTest("random", Low, func(c *Context, _ Item) float32 { return c.Dice.Float() })
}

// SightMap is a map that knows what can be seen from where.
type SightMap interface {
	Clear(from, to geom.Vec) bool
}

// LineOfSight answers 1 if any place of an anchor has a clear ray to the item, or else 0.
func LineOfSight(m SightMap, from Anchor) Test {
	return anchoredTest("line of sight from ", Medium, from, func(_ *Context, places, items []Item, dst []float32) []float32 {
		for _, item := range items {
			seen := false
			for i := 0; i < len(places) && !seen; i++ {
				seen = m.Clear(places[i].Place, item.Place)
			}
			dst = append(dst, YesNo(seen))
		}
		return dst
	})
}

// ClearanceMap is a map that knows where a round body can stand.
type ClearanceMap interface {
	Fits(place geom.Vec, radius float32) bool
}

// Clearance answers 1 if a round body fits at the item, or else 0.
func Clearance(m ClearanceMap, radius float32) Test {
	return NewTest("clearance", Medium, func(_ *Context, item Item) float32 { return YesNo(m.Fits(item.Place, radius)) })
}

// Occluders is a map that knows where its sight blockers are.
type Occluders interface {
	// BlockerDistance returns the gap to the nearest one, but no more than reach.
	BlockerDistance(place geom.Vec, reach float32) float32
}

// OccluderDistance answers with the gap from the item to the nearest sight
// blocker. It looks no further than reach, and answers reach if there is none.
func OccluderDistance(occluders Occluders, reach float32) Test {
	return NewTest("occluder distance", Medium, func(_ *Context, item Item) float32 {
		return occluders.BlockerDistance(item.Place, reach)
	})
}

// anchoredTest returns a test that has no answers for an empty anchor, and is
// charged once for each place of any other.
func anchoredTest(name string, cost Cost, anchor Anchor, answer func(c *Context, places, items []Item, dst []float32) []float32) Test {
	return &batchTest{name + anchor.Name(), cost, func(c *Context, items []Item, dst []float32) []float32 {
		places := c.Places(anchor)
		if len(places) == 0 {
			return appendNoAnswers(dst, len(items))
		}
		c.Spend((len(places) - 1) * len(items) * int(cost))
		return answer(c, places, items, dst)
	}}
}

func appendNoAnswers(dst []float32, count int) []float32 {
	for range count {
		dst = append(dst, NoAnswer())
	}
	return dst
}
