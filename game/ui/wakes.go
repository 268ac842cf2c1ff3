package ui

import "tiptoe/ai/tree"

// The colours of the reasons for which a tree wakes.
const (
	StartWake Color = 0xb79cffff
	FactWake  Color = 0x4db8ffff
	TaskWake  Color = 0x86e85fff
	TimerWake Color = 0xfff59aff
	PollWake  Color = 0xff62d0ff
)

// ReasonColor returns the colour of a wake's reason.
func ReasonColor(reason tree.Reason) Color {
	return [tree.Reasons]Color{
		tree.ReasonStart: StartWake, tree.ReasonFact: FactWake, tree.ReasonTask: TaskWake, tree.ReasonTimer: TimerWake, tree.ReasonPoll: PollWake,
	}[reason]
}
