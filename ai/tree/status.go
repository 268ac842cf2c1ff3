package tree

// Status is the result of one step of a node.
type Status uint8

// The results of a step.
const (
	Running Status = iota
	Success
	Failure
	// interrupted means that a run was stopped before it had a result. It is passed up
	// to the node that asked for the stop, so that no node between treats it as a result.
	interrupted
)

// String is "running", "success" or "failure".
func (s Status) String() string { return [...]string{"running", "success", "failure", "cancelled"}[s] }

// Outcome is how a run ended.
type Outcome uint8

// The ways to end.
const (
	Succeeded = Outcome(Success)
	Failed    = Outcome(Failure)
	Cancelled = Outcome(interrupted)
)

// String is "success", "failure" or "cancelled", and empty for the zero Outcome.
func (o Outcome) String() string {
	if o == 0 {
		return ""
	}
	return Status(o).String()
}
