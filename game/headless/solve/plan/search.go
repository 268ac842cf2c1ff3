package plan

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/minheap"
	"tiptoe/ai/nav/route"
	"tiptoe/game/sim/view"
)

const (
	slots = 512
	// patience is how long a route may take beyond twice the walk, and longest how long in all.
	patience, longest = 100 * fact.Second, (slots - 2) * slotSpan
	mostNodes         = 1_200_000
	// stride is how many tiles nearer a partial route gets.
	stride = 90

	// Costs are in ticks of walking. A tile nearer is worth more than the walk, and a wait costs less than
	// its time, so that the search keeps to what is in the way and does not try all the map at every moment.
	tileCost     = 45
	waitShare    = 2
	exposureCost = 900 // For a full meter.
	scentCost    = 150
	stayCost     = 3 // For each tick that is left to stay.

	// glimpsed is the meter above which a visit is kept apart from the clean ones.
	glimpsed = 0.03
	// restSpan is how long a cell must be safe to count as a place to rest.
	restSpan = 4 * fact.Second
)

// search is a weighted A* over cells and time.
type search struct {
	goal  Goal
	grid  *route.Grid
	field *route.Field
	nodes []node
	queue minheap.Heap
	cells []cellRecord
	// exhausted is set if it tried all that it could in its time.
	exhausted bool
	// index holds one more than each cell's place in cells, over the forecast's area.
	index [2 * foresight][2 * foresight]int32
}

// cellRecord is what the search knows of a cell.
type cellRecord struct {
	// visited has a bit for each slot, of clean visits and of glimpsed ones.
	visited [2][slots / 64]uint64
	cell    geom.Cell
	reached bool
	// rest is when the player could first have rested here, or 0.
	rest fact.Tick
	// stop is what first kept the player out.
	stop risk
}

func (p *Planner) record(cell geom.Cell) *cellRecord {
	s, corner := &p.search, p.Forecast.area.Min.Cell()
	number := &s.index[cell.Y-corner.Y][cell.X-corner.X]
	if *number == 0 {
		s.cells = append(s.cells, cellRecord{cell: cell})
		*number = int32(len(s.cells))
	}
	return &s.cells[*number-1]
}

// slot returns the word and the bit of a tick in a cell's visits.
func (p *Planner) slot(tick fact.Tick) (word int, bit uint64) {
	slot := int(tick-p.start.tick) / slotSpan
	return slot / 64, 1 << (slot % 64)
}

// Find searches the forecast for a route to a goal. If there is none, [Planner.Obstacles] says why.
func (p *Planner) Find(goal Goal) (Route, bool) {
	s := &p.search
	s.goal, s.nodes, s.queue, s.cells = goal, s.nodes[:0], s.queue[:0], s.cells[:0]
	clear(s.index[:])
	s.grid, s.field = p.gridFor(p.start.cell, goal.Toward(p.start.tick)), nil
	far := p.left(&p.start)
	if far < 0 {
		return Route{}, false
	}
	until := p.start.tick + min(patience+goal.Stay+fact.Tick(2*far)*stepTicks(0, view.Walk), longest)
	defer func() { s.exhausted = len(s.queue) == 0 }()
	for p.push(p.start); len(s.queue) > 0 && len(s.nodes) < mostNodes && p.work(nodeWork); {
		number := s.queue.Pop().Node
		at := s.nodes[number]
		arrived := goal.Stay > 0 && fact.Tick(at.stayed) >= goal.Stay || goal.Stay == 0 && !at.hidden && goal.Met(at.cell, at.tick)
		partial := !arrived && far > stride+20 && p.left(&at) < far-stride
		if (arrived || partial) && (arrived && goal.Ends || p.getsAway(at, &goal)) {
			return Route{Steps: p.trace(number), Partial: partial}, true
		}
		if at.tick < until {
			p.expand(&at, number)
		}
	}
	return Route{}, false
}

// left returns how many tiles a node is from the goal, or a negative number if it is cut off.
func (p *Planner) left(at *node) float32 {
	s := &p.search
	if toward := s.goal.Toward(at.tick); s.field == nil || s.field.Goal() != toward {
		s.field = p.ground.field(s.grid, toward)
	}
	return tiles(s.field, at.cell)
}

func (p *Planner) expand(at *node, number int32) {
	if to, met := p.wait(at); !met.fatal {
		p.add(at, number, to)
	}
	for direction, by := range directions {
		if !p.canStep(at.cell, by) {
			continue
		}
		// A slower gait is worth trying only where the faster one was noticed.
		for gait, clean := view.Run, false; !clean; gait = slower(gait) {
			if gait != view.Run || p.style.Runs {
				clean = p.covered(at, direction, gait) || p.try(at, number, direction, gait) || gait == view.Sneak
			}
		}
	}
}

func slower(gait view.Gait) view.Gait {
	if gait == view.Run {
		return view.Walk
	}
	return view.Sneak
}

// covered reports whether a step would lead to a cell and a slot that were reached as cleanly already.
func (p *Planner) covered(at *node, direction int, gait view.Gait) bool {
	record := p.record(at.cell.Add(directions[direction]))
	word, bit := p.slot(at.tick + stepTicks(direction, gait))
	return record.visited[0][word]&bit != 0 || at.meter > 2*glimpsed && record.visited[1][word]&bit != 0
}

// try adds a step, and reports whether it goes unnoticed.
func (p *Planner) try(at *node, number int32, direction int, gait view.Gait) bool {
	to, met := p.move(at, direction, gait)
	if !met.fatal {
		p.add(at, number, to)
	} else if record := p.record(to.cell); record.stop.cause == NoCause && gait == view.Sneak {
		record.stop = met
	}
	return !met.fatal && met.rate == 0
}

// add prices a step, and queues where it leads.
func (p *Planner) add(from *node, number int32, to node) {
	ticks := int32(to.tick - from.tick)
	to.parent, to.stayed = number, from.stayed
	to.cost = from.cost + ticks + int32(geom.Mul(exposureCost, geom.Positive(to.meter-from.meter)))
	if to.cell == from.cell {
		to.cost -= ticks / waitShare
	} else if p.Forecast.smelt(to.cell, to.tick) {
		to.cost += scentCost
	}
	if goal := &p.search.goal; goal.Stay > 0 && goal.Met(to.cell, to.tick) {
		to.stayed += int16(ticks)
	}
	p.push(to)
}

// visit marks a node's cell and slot, and reports whether they were free.
func (p *Planner) visit(at *node) bool {
	record, plane := p.record(at.cell), 0
	if at.meter > glimpsed {
		plane = 1
	}
	word, bit := p.slot(at.tick)
	if (record.visited[0][word]|record.visited[plane][word])&bit != 0 {
		return false
	}
	record.visited[plane][word] |= bit
	if record.reached = true; record.rest == 0 && fact.Tick(at.still) >= restSpan {
		record.rest = at.tick
	}
	return true
}

func (p *Planner) push(at node) {
	s, left := &p.search, p.left(&at)
	if left < 0 || !p.visit(&at) {
		return
	}
	toStay := max(0, int64(s.goal.Stay)-int64(at.stayed))
	if s.goal.Stay > 0 {
		left = geom.Positive(left - 4) // Anywhere close will do, and closer is no better.
	}
	estimate := int64(at.cost) + int64(geom.Mul(left, tileCost)) + toStay*stayCost
	s.queue.Push(estimate<<24|int64(len(s.nodes)), int32(len(s.nodes)))
	s.nodes = append(s.nodes, at)
}

// trace returns the steps that lead to a node, with waits in place of needless pacing.
func (p *Planner) trace(last int32) (steps []Step) {
	var path []node
	for number := last; number >= 0; number = p.search.nodes[number].parent {
		path = append(path, p.search.nodes[number])
	}
	slices.Reverse(path)
	for i := 0; i < len(path)-1; {
		next := i + 1
		at := path[next]
		if last, gait := p.lastReturn(path, i); last > next && p.search.goal.Stay == 0 {
			next, at = last, path[last]
			at.gait = gait
		}
		steps, i = append(steps, Step{To: at.cell, Arrive: at.tick, Gait: at.gait, Hidden: at.hidden}), next
	}
	return steps
}

// lastReturn finds the last time that a path is back in a cell where the player could as well have waited, and at what gait.
func (p *Planner) lastReturn(path []node, from int) (last int, gait view.Gait) {
	waiting := path[from]
	for i := from + 1; i < len(path); i++ {
		if path[i].cell != waiting.cell || path[i].hidden {
			continue
		}
		for waiting.tick < path[i].tick {
			next, met := p.wait(&waiting)
			if met.fatal || met.rate > 0 || next.hidden || waiting.tick > path[from].tick && next.gait != gait {
				return last, gait
			}
			waiting, gait = next, next.gait
		}
		last = i
	}
	return last, gait
}
