package slot_test

import (
	"math"
	"slices"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/query"
	"tiptoe/ai/slot"
)

func TestSlotsAreRemovedWithTheirObject(t *testing.T) {
	r := newRig(t)
	bench := r.facts.Spawn()
	left, middle, right := r.Add(bench, r.seat, at(1, 0)), r.Add(bench, r.seat, at(2, 0)), r.Add(bench, r.seat, at(3, 0))
	info, _ := r.Info(left)
	expect(t, "the slot", info, slot.Info{Slot: left, Object: bench, Offer: r.seat, Pose: at(1, 0), Enabled: true})
	r.facts.Remove(middle)
	expect(t, "the rest", r.facts.Alive(left) && r.facts.Alive(right), true)
	r.facts.Remove(bench)
	expect(t, "a slot is left", r.facts.Alive(left) || r.facts.Alive(right), false)
	expect(t, "slots listed", len(r.In(geom.Rect{}.Grow(99), nil)), 0)
	expect(t, "a slot of what is gone", r.Add(bench, r.seat, at(1, 0)), fact.ID{})
}

func TestFreeSlotsAreEnabledInRangeAndNotAnothers(t *testing.T) {
	r := newRig(t)
	_, mine, yours, disabled, far := r.addSeat(-6, 8), r.addSeat(1, 0), r.addSeat(2, 0), r.addSeat(3, 0), r.addSeat(8, 8)
	r.Add(fact.ID{}, r.Offer("bed", nil), at(0, 0))
	me, you := r.facts.Spawn(), r.facts.Spawn()
	r.Seize(me, mine)
	r.Seize(you, yours)
	r.SetEnabled(disabled, false)
	near := r.FreeSlots(r.seat, query.Self(), 10)
	expect(t, "near", r.generate(near, me), "[#0 #1]")
	expect(t, "anywhere", r.generate(r.FreeSlots(r.seat, query.Self(), float32(math.Inf(1))), me), "[#0 #1 #4]")
	expect(t, "claimed", r.generate(query.At(r.Claimed()), me), "[#1]")
	r.Move(far, at(-1, -1))
	r.Move(mine, at(500, 0))
	expect(t, "near after moving", r.generate(near, me), "[#0 #4]")
}

func TestAreasMatchAFullSearchAcrossRestores(t *testing.T) {
	r, random := newRig(t), dice.New(1)
	anywhere := func() float32 { return float32(random.Between(-150, 150)) }
	facts, poses, slots := r.facts.Snapshot(), r.poses.Snapshot(), r.Snapshot()
	for round := range 400 {
		r.addSeat(anywhere(), anywhere())
		r.addSeat(anywhere(), anywhere())
		r.facts.Remove(r.facts.At(random.Intn(200)))
		r.Move(r.facts.At(random.Intn(200)), at(anywhere(), anywhere()))
		switch round % 50 {
		case 30:
			facts, poses, slots = r.facts.Snapshot(), r.poses.Snapshot(), r.Snapshot()
		case 10, 40, 45:
			r.facts.Restore(facts)
			r.poses.Restore(poses)
			r.Restore(slots)
		}
		center := geom.V(anywhere(), anywhere())
		area := geom.Rect{Min: center, Max: center}.Grow(float32(random.Intn(200)))
		var want []slot.Info
		for i := range r.facts.Len() {
			if info, ok := r.Info(r.facts.At(i)); ok && area.Contains(info.Pose.Place) {
				want = append(want, info)
			}
		}
		if got := r.In(area, nil); !slices.Equal(got, want) {
			t.Fatalf("round %d lists %d slots, want %d", round, len(got), len(want))
		}
	}
}

// town has a seat every 8 tiles, and returns a function that looks for one.
func town(t testing.TB, side int) (*rig, func()) {
	r := newRig(t)
	for i := range side * side {
		r.addSeat(float32(i%side*8), float32(i/side*8))
	}
	asker := r.facts.Spawn()
	r.poses.Set(asker, at(60, 60))
	return r, func() {
		r.queries.Request(asker, r.seats)
		r.tick(1)
	}
}

func TestLookingForASlotCostsOnlyWhatIsNear(t *testing.T) {
	village, lookInVillage := town(t, 16)
	city, lookInCity := town(t, 180)
	lookInVillage()
	lookInCity()
	expect(t, "slots found", city.queries.Stats().Items, 4)
	expect(t, "work", city.queries.Stats().Work, village.queries.Stats().Work)
	expect(t, "allocations", testing.AllocsPerRun(100, lookInCity), 0)
}

func BenchmarkFreeSlots(b *testing.B) {
	_, look := town(b, 180)
	for b.Loop() {
		look()
	}
}
