package tree

// Origin is a place in a file. Its address tells it from others on the same line.
type Origin struct {
	File string
	Line int
}

// From notes where a node was written, for [Scheduler.Activity]. It adds no node and changes no behaviour.
func From(origin *Origin, n Node) Node {
	n.origins = append([]*Origin{origin}, n.origins...)
	return n
}
