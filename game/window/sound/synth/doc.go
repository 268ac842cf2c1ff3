// Package synth makes and mixes sound without a device.
//
//   - To make an effect, describe it as [Note] values and [Render] them, or [Loop] them.
//   - To play effects together, start them on a [Desk] and read its stereo samples.
package synth
