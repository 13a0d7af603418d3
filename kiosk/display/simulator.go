package display

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"roulette/device"
	"roulette/device/sim"
	"roulette/engine/rules"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// Face draws a ring or a board, as the protocol has it.
func Face(f *stage.Frame, r image.Rectangle, p *device.Protocol, face device.Face, wheel rules.Wheel, fit device.Ring) {
	if p.Ring {
		Ring(f, r, face, wheel, fit)
	} else {
		Board(f, r, face)
	}
}

var faultButtons = map[sim.Fault]touch.Button{
	sim.Unplugged: {Label: "Unplugged", Detail: "port is gone"},
	sim.Reset:     {Label: "Reset", Detail: "restarts once"},
	sim.Silent:    {Label: "Silent", Detail: "never answers"},
	sim.Babbling:  {Label: "Babbling", Detail: "sends noise"},
	sim.Stalled:   {Label: "Stalled", Detail: "stops reading"},
	sim.Busy:      {Label: "Busy", Detail: "port is held"},
	sim.Denied:    {Label: "Denied", Detail: "no permission"},
	sim.Drop:      {Label: "Drop", Detail: "loses bytes"},
	sim.Damage:    {Label: "Damage", Detail: "flips bits"},
}

// Simulator puts a simulated device and its fault buttons on a stage.
func Simulator(on *stage.Stage, s *sim.Sim) {
	var toast touch.Toast
	s.OnChange(on.Redraw)
	on.Show(func(f *stage.Frame) {
		view, options := s.View(), s.Options()
		f.WakeAt(f.Now.Add(time.Second / 2)) // the counts move on when the picture does not
		f.Fill(f.Bounds, f.Page)
		r := f.Bounds
		titleBar(f, f.Top(&r, theme.TopBar), options, view)
		r = f.Inset(r, theme.Pad)
		var side image.Rectangle
		if f.Portrait() {
			side = f.BottomGap(&r, 560)
		} else {
			side = f.RightGap(&r, 450)
		}
		inside := touch.Card(f, r, "")
		f.Text(f.Bottom(&inside, theme.Line), view.Reading(), f.Style(theme.Heading, f.Muted).Centred())
		Face(f, inside, options.Protocol, view.Face, view.Wheel, device.Ring{})

		facts(f, touch.Card(f, f.TopGap(&side, 270), "The line"), s, view)
		for i, cell := range f.Grid(touch.Card(f, side, "Faults"), 3, 3) {
			fault := sim.Faults[i]
			button := faultButtons[fault]
			if button.Chosen = view.Faults.Has(fault); button.Chosen {
				button.Detail = "on"
			}
			button.Disabled = sim.Options{Port: options.Port, Faults: fault}.Check() != nil
			button.Tap = func() {
				if err := s.Set(fault, !button.Chosen); err != nil {
					toast.Warn(touch.Sentence(err))
				}
			}
			button.Draw(f, cell)
		}
		toast.Draw(f)
	})
}

func titleBar(f *stage.Frame, r image.Rectangle, options sim.Options, view sim.View) {
	f.Fill(r, f.Bar)
	r = f.Narrow(r, theme.Pad+4)
	badge, colour := "Plugged in", f.Good
	switch {
	case view.Path == "":
		badge, colour = "Unplugged", f.Bad
	case view.Faults != 0:
		badge, colour = "Faulty", f.Warn
	}
	touch.Badge(f, f.Centred(f.Right(&r, 130), 130, 32), badge, colour)
	f.Text(r, fmt.Sprintf("%s simulator · %s", options.Protocol.Title, options.Protocol.Name), f.Style(theme.Title, f.Ink))
}

func facts(f *stage.Frame, r image.Rectangle, s *sim.Sim, view sim.View) {
	touch.Fact(f, f.Top(&r, theme.Line), "Port", cmp.Or(view.Path, "none"), f.Gold)
	if link := s.Options().Link; link != "" {
		touch.Fact(f, f.Top(&r, theme.Line), "Stable name", link, f.Ink)
	}
	touch.Fact(f, f.Top(&r, theme.Line), "Speed", s.Options().Line.String(), f.Ink)
	touch.Fact(f, f.TopGap(&r, theme.Line), "Frames", view.Counts(), f.Ink)
	switch {
	case view.Err != nil:
		f.Paragraph(r, touch.Sentence(view.Err), f.Style(theme.Body, f.Bad))
	case view.Note != "":
		f.Paragraph(r, "The device: "+view.Note+".", f.Style(theme.Body, f.Warn))
	case view.Frames == 0:
		f.Paragraph(r, "Waiting for bytes. Name this port in a table's settings, or give it to roulette device test.", f.Style(theme.Body, f.Muted))
	}
}
