package overlay

import (
	"fmt"

	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
)

// layersTab switches the layers, and is their legend.
type layersTab struct{ painter *layers.Painter }

func (layersTab) Name() string { return "Layers" }

func (t layersTab) Build(k *panel.Kit) ui.Widget {
	page := k.Column()
	for layer := range layers.Count {
		page.AddChild(k.Switch(layer.Info().Name, &t.painter.On[layer]), k.Legend(layer.Legend()))
	}
	page.AddChild(
		k.Rule(),
		k.Switch("Only the inspected guard", &t.painter.OnlySelected),
		k.Legend([]panel.LegendEntry{{Text: fmt.Sprintf("or else cones to routes for the %d nearest the middle", layers.MaxDetailed)}}),
	)
	return page
}
