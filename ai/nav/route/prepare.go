package route

// Prepare builds the speed tables for about budget work, and reports whether
// nothing is left to do. Searches use the tables once they are whole, and one under
// way starts again. A map with too many corners for them is done without.
func (g *Grid) Prepare(budget int) (done bool) {
	if g.prepared() {
		return true
	}
	g.workGiven += min(max(budget, 0), 1<<30)
	// Setting up waits until the budget covers it, so a map under constant edit allocates nothing.
	if setUp := len(g.land.rows.words); g.builder == nil && g.workGiven >= setUp {
		land := g.freeze()
		g.builder = &builder{
			work: setUp, limits: windingLimits, tables: tables{corners: newCorners(land)},
			survey: survey{land: land, connected: g.Connected},
		}
	}
	for b := g.builder; b != nil && b.stage < finished && b.work < g.workGiven; {
		b.step()
	}
	if !g.prepared() {
		return false
	}
	if g.outdated = nil; g.hasTables() {
		g.restart()
	}
	return true
}

// hasTables is false for a map that is prepared but goes without them.
func (g *Grid) hasTables() bool { return g.prepared() && g.builder.stage == finished }

func (g *Grid) prepared() bool {
	return g.builder != nil && g.builder.stage >= finished && g.workGiven >= g.builder.work
}
