package plan

import (
	"slices"
	"sort"

	"tiptoe/ai/bitset"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/tool"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/sense"
	"tiptoe/world"
)

const (
	// frameSpan is the time between two frames: half that between a guard's looks.
	frameSpan = 6
	// foresight is how far from the player, in tiles, a forecast follows the guards.
	foresight = 128
	blockSide = 8
	blocks    = 2 * foresight / blockSide
)

// Watcher is a guard who is on its feet, at one moment of a forecast.
type Watcher struct {
	pose.Pose
	manner
	// Cone is nil for one who sees nothing.
	Cone   *sense.Cone
	Number int32
	// edge is the direction of the side of its cone, were it facing east.
	edge geom.Vec
	// hearing multiplies the reach of a noise, and concern is the square of the distance past which the player is safe from it.
	hearing, concern             float32
	Walks, Moving, Wary, Hunting bool
}

// Hears reports whether a noise at a place would reach it, were there no walls.
func (w *Watcher) Hears(place geom.Vec, reach float32) bool {
	reach = geom.Mul(reach, w.hearing)
	return w.Place.DistSq(place) < reach*reach
}

// mightSee reports whether a body at a place could touch its cone. It errs toward yes, and is much quicker than the cone's own test.
func (w *Watcher) mightSee(place geom.Vec) bool {
	offset, reach := place.Sub(w.Place).Unrotate(w.Facing), w.Cone.Range()+bodyRadius
	offset.Y = geom.Abs(offset.Y)
	outside := w.edge.Cross(offset)
	return offset.LenSq() <= reach*reach && (outside <= 0 || outside < bodyRadius && w.edge.Dot(offset) > -bodyRadius)
}

// frame is one moment of a forecast.
type frame struct {
	watchers []Watcher
	// members lists the watchers who concern each block of tiles, from starts[block] on.
	members []int32
	starts  [blocks*blocks + 1]int32
	open    bitset.Set
	lamps   []world.Lamp
}

// Forecast is what the guards will do if the player does nothing that they notice. It runs its match on as far as it is asked about.
type Forecast struct {
	match  *sim.Match
	step   func()
	start  fact.Tick
	area   geom.Rect
	doors  []geom.Cell
	frames []*frame
	// made is how many of the frames belong to this forecast.
	made int
	// followed is a guard who is kept wherever it is, or -1.
	followed int
	// noses lists the times, in order, at which a dog could smell a trail in a cell.
	noses   map[geom.Cell][]fact.Tick
	hasDogs bool
	lampIDs []world.LampID
}

func (f *Forecast) begin(followed int) {
	here := f.match.Thief.Place().Cell().Vec()
	f.start, f.made, f.followed, f.hasDogs = f.match.Now, 0, followed, false
	f.area = geom.Rect{Min: here, Max: here}.Grow(foresight)
	clear(f.noses)
	f.match.Thief.Leave()
}

// Start is the tick that it begins at.
func (f *Forecast) Start() fact.Tick { return f.start }

// Guard returns a guard at a tick, or nil if it is down or far away.
func (f *Forecast) Guard(number int, tick fact.Tick) *Watcher {
	watchers := f.at(tick).watchers
	i := sort.Search(len(watchers), func(i int) bool { return int(watchers[i].Number) >= number })
	if i == len(watchers) || int(watchers[i].Number) != number {
		return nil
	}
	return &watchers[i]
}

// at returns the frame nearest to a tick.
func (f *Forecast) at(tick fact.Tick) *frame {
	index := int(tick-f.start+frameSpan/2) / frameSpan
	for ; f.made <= index; f.made++ {
		if f.made == len(f.frames) {
			f.frames = append(f.frames, new(frame))
		}
		for f.match.Now < f.start+fact.Tick(f.made*frameSpan) {
			f.step()
		}
		f.record(f.frames[f.made])
	}
	return f.frames[index]
}

func (f *Forecast) record(into *frame) {
	m := f.match
	into.watchers = into.watchers[:0]
	for id := range m.Guards.All() {
		if number := m.Guards.Number(id); !m.Guards.IsDown(id) && (f.area.Contains(m.Place(id)) || number == f.followed) {
			into.watchers = append(into.watchers, f.watcher(number))
		}
	}
	f.sortIntoBlocks(into)
	for i, door := range f.doors {
		into.open.Put(i, m.World.IsOpen(door))
	}
	into.lamps, f.lampIDs = into.lamps[:0], m.World.LampsIn(f.area, f.lampIDs[:0])
	for _, id := range f.lampIDs {
		if lamp := m.World.Lamp(id); lamp.Lit {
			into.lamps = append(into.lamps, lamp)
		}
	}
}

func (f *Forecast) watcher(number int) Watcher {
	m := f.match
	seen, _ := m.Guards.View(number)
	kind := m.Guards.Type(seen.ID)
	w := Watcher{
		Pose: seen.Pose, manner: mannerOf(m, seen.ID), Number: int32(number), Walks: kind.Walks, Moving: kind.Walks && m.Nav.Speed(seen.ID) > 0.3,
		Wary: seen.Wary, Hunting: seen.Mood >= view.Searching,
	}
	concern := float32(elbowRoom)
	if w.alike || w.civilian {
		concern = tool.CompanyReach
	}
	if kind.Side != levels.Intruders {
		w.hearing = m.Senses.HearingRange(seen.ID) / core.Earshot
		concern = max(concern, geom.Mul(thief.PaceOf(view.Run).StepReach+hearingMargin, w.hearing))
		if !seen.Blind {
			w.Cone, concern = m.Senses.Cone(seen.Sight.Range, seen.Sight.Angle/2), max(concern, seen.Sight.Range+bodyRadius)
			w.edge = geom.Heading(w.Cone.HalfAngle())
		}
		if kind.Nose {
			f.sniff(seen.Place)
		}
	}
	w.concern = concern * concern
	return w
}

func (f *Forecast) sniff(dog geom.Vec) {
	const reach, often = 1.8, fact.Second
	f.hasDogs = true
	for y := -2; y <= 2; y++ {
		for x := -2; x <= 2; x++ {
			cell := dog.Cell().Add(geom.C(x, y))
			if times := f.noses[cell]; cell.Center().DistSq(dog) <= reach*reach && (times == nil || times[len(times)-1]+often <= f.match.Now) {
				f.noses[cell] = append(times, f.match.Now)
			}
		}
	}
}

// smelt reports whether a dog would come upon a trail that was laid in a cell at a tick.
func (f *Forecast) smelt(cell geom.Cell, tick fact.Tick) bool {
	const scentLasts = 15 * fact.Second
	if !f.hasDogs {
		return false
	}
	f.at(tick + scentLasts)
	times := f.noses[cell]
	i, _ := slices.BinarySearch(times, tick)
	return i < len(times) && times[i] < tick+scentLasts
}

// block returns the column and row of the block that a place is in or nearest to.
func (f *Forecast) block(place geom.Vec) (column, row int) {
	offset := place.Sub(f.area.Min)
	return min(max(int(offset.X)/blockSide, 0), blocks-1), min(max(int(offset.Y)/blockSide, 0), blocks-1)
}

// sortIntoBlocks is a counting sort, in which a watcher joins each block that it concerns.
func (f *Forecast) sortIntoBlocks(fr *frame) {
	visit := func(do func(block int, watcher int32)) {
		for i := range fr.watchers {
			w := &fr.watchers[i]
			around := geom.Rect{Min: w.Place, Max: w.Place}.Grow(geom.Sqrt(w.concern))
			left, top := f.block(around.Min)
			right, bottom := f.block(around.Max)
			for row := top; row <= bottom; row++ {
				for column := left; column <= right; column++ {
					do(row*blocks+column, int32(i))
				}
			}
		}
	}
	clear(fr.starts[:])
	visit(func(block int, _ int32) { fr.starts[block]++ })
	for block := 1; block < len(fr.starts); block++ {
		fr.starts[block] += fr.starts[block-1]
	}
	total := int(fr.starts[len(fr.starts)-1])
	fr.members = slices.Grow(fr.members[:0], total)[:total]
	visit(func(block int, watcher int32) {
		fr.starts[block]--
		fr.members[fr.starts[block]] = watcher
	})
}

// around lists the watchers of a frame who may concern a place.
func (f *Forecast) around(fr *frame, place geom.Vec) []int32 {
	column, row := f.block(place)
	block := row*blocks + column
	return fr.members[fr.starts[block]:fr.starts[block+1]]
}
