package route

// noNode is the index of no node.
const noNode = -1

// priority orders an A* queue: by whole estimate, then nearest the goal first.
func priority(behind, ahead cost) int64 { return (behind+ahead)<<16 | min(ahead>>18, 1<<16-1) }

// estimate returns the whole estimate in a priority.
func estimate(priority int64) cost { return priority >> 16 }
