package route

import (
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/ai/minheap"
)

// jumpSearch is jump point search, which needs no tables: A* that skips along
// rows and columns and queues only the cells where a route may have to turn.
type jumpSearch struct {
	land       *terrain
	goal       geom.Cell
	jumpPoints jumpPoints
	open       minheap.Heap
	end        int32 // the goal's jump point, once found
	work       int
}

// A diagonal run that leads away from the goal is queued again after this
// many steps, so that a short route does not scan a wide square.
const strayLimit = 3

func (j *jumpSearch) begin(land *terrain, from, to geom.Cell) {
	j.land, j.goal, j.open = land, to, j.open[:0]
	j.jumpPoints.reset()
	j.reach(from, 0, noNode, anyHeading)
}

// step expands one cell. The goal must be reachable.
func (j *jumpSearch) step() (work int, found bool) {
	j.work = 4 + min(len(j.jumpPoints.list)>>12, 20) // A large search misses the cache.
	index := j.open.Pop().Node
	s := &j.jumpPoints.list[index]
	if s.closed {
		return j.work, false
	}
	if s.cell == j.goal {
		j.end = index
		return j.work, true
	}
	s.closed = true
	from, behind := s.cell, s.behind
	for ways := j.land.around(from).onward(s.arrival); ways != 0; ways &= ways - 1 {
		if h := ways.first(); h.diagonal() {
			j.runDiagonal(from, behind, index, h)
		} else {
			j.runStraight(from, behind, index, h)
		}
	}
	return j.work, false
}

func (j *jumpSearch) runStraight(from geom.Cell, behind cost, parent int32, h heading) {
	step := h.step()
	steps, open := j.land.jump(from, step)
	j.work += 1 + int(steps>>8)
	if from.X == j.goal.X || from.Y == j.goal.Y {
		if left, _ := split(from, j.goal); left <= steps && toward(from, j.goal) == step {
			steps, open = left, true
		}
	}
	if open {
		j.reach(along(from, step, steps), behind+cost(steps)*straightCost, parent, h)
	}
}

func (j *jumpSearch) runDiagonal(at geom.Cell, behind cost, parent int32, h heading) {
	step := h.step()
	limit := int32(strayLimit)
	if toward(at, j.goal) == step {
		_, limit = split(at, j.goal)
	}
	for range min(limit, 64) - 1 {
		at, behind = at.Add(step), behind+diagonalCost
		ways := j.land.around(at).legal()
		j.work++
		for _, side := range [2]heading{h.turn(-1), h.turn(1)} {
			if ways.has(side) {
				j.runStraight(at, behind, parent, side)
			}
		}
		if !ways.has(h) {
			return
		}
	}
	j.reach(at.Add(step), behind+diagonalCost, parent, h)
}

func (j *jumpSearch) reach(c geom.Cell, behind cost, parent int32, arrival heading) {
	j.work += 2
	index := j.jumpPoints.find(c)
	if s := &j.jumpPoints.list[index]; behind < s.behind {
		s.behind, s.parent, s.arrival = behind, parent, arrival
		j.open.Push(priority(behind, octile(c, j.goal)), index)
	}
}

// least returns a cost that the route cannot be under, while the search lasts.
func (j *jumpSearch) least() cost { return estimate(j.open[0].Key) }

// length returns the cost of the route found.
func (j *jumpSearch) length() cost { return j.jumpPoints.list[j.end].behind }

// trace writes the legs of the route found over path.
func (j *jumpSearch) trace(path []geom.Cell) []geom.Cell {
	path = path[:0]
	for i := j.end; i != noNode; i = j.jumpPoints.list[i].parent {
		path = append(path, j.jumpPoints.list[i].cell)
	}
	slices.Reverse(path)
	return path
}
