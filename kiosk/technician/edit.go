package technician

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"

	"roulette/device/protocols"
	"roulette/engine/settings"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

var bauds = []int{1200, 2400, 4800, 9600, 19200, 38400, 57600, 115200, 230400, 460800, 500000, 921600, 1000000, 1500000, 2000000}

// editor is a device's settings while they are being changed.
type editor struct {
	*Page
	draft settings.Device
	was   string // its saved name; empty for a new device
}

// edit opens the dialog for a saved device, or for a new one on that port.
func (p *Page) edit(saved *settings.Device, port string) {
	e := &editor{Page: p, draft: settings.Device{Protocol: settings.Adalight, Port: port}}
	if saved != nil {
		e.draft, e.was = *saved, saved.Name
	}
	p.dialog = e.draw
}

// named is the draft, under a free name of its kind if it has been given none.
func (e *editor) named() settings.Device {
	d, title := e.draft, protocols.Named(e.draft.Protocol).Title
	for n := 1; d.Name == ""; n++ {
		name := title
		if n > 1 {
			name = fmt.Sprint(title, " ", n)
		}
		if !slices.ContainsFunc(e.settings().Devices, func(other settings.Device) bool { return other.Name == name }) {
			d.Name = name
		}
	}
	return d
}

func (e *editor) apply(s *settings.Settings) {
	if i := slices.IndexFunc(s.Devices, func(d settings.Device) bool { return d.Name == e.was }); i >= 0 {
		s.Devices[i] = e.named()
	} else {
		s.Devices = append(s.Devices, e.named())
	}
}

// problem is why the draft cannot be saved, or "".
func (e *editor) problem() string {
	s := e.settings().Clone()
	e.apply(s)
	if bad, ok := errors.AsType[*settings.Error](s.Validate()); ok {
		return touch.Punctuate(bad.Problem)
	}
	return ""
}

func (e *editor) draw(f *stage.Frame) {
	d, title := &e.draft, "Add a device"
	if e.was != "" {
		title = "Edit " + e.was
	}
	config := protocols.Config(e.named(), e.settings().Wheel)
	r := touch.Dialog(f, title, 760, touch.DialogChrome+7*(theme.Button+theme.Gap)+theme.Line, e.close)
	row := func(name, detail string) image.Rectangle {
		line := f.TopGap(&r, theme.Button)
		touch.Caption(f, f.LeftGap(&line, 170), name, detail)
		return line
	}
	var kinds []touch.Option[settings.Protocol]
	for _, p := range protocols.All {
		kinds = append(kinds, touch.Option[settings.Protocol]{Label: p.Title, Value: p.Name})
	}
	touch.Choice(f, row("Kind", "Speaks "+string(d.Protocol)), d.Protocol, func(p settings.Protocol) {
		if p != d.Protocol {
			*d = settings.Device{Name: d.Name, Protocol: p, Port: d.Port}
		}
	}, kinds...)
	touch.Field{Label: "Name", Value: config.Name, Tap: e.askName}.Draw(f, row("Name", ""))
	touch.Field{Label: "Port", Value: d.Port, Placeholder: "Choose a port", Tap: func() {
		e.dialog = func(f *stage.Frame) { e.choosePort(f, &d.Port, func() { e.dialog = e.draw }) }
	}}.Draw(f, row("Port", ""))
	e.drawBaud(f, row("Speed", "As set on the device"), config.Line.Baud)
	if config.Protocol.Ring {
		touch.Field{Label: "LEDs", Value: strconv.Itoa(config.Ring.LEDs), Tap: e.askLEDs}.Draw(f, row("LEDs", "In the whole ring"))
		level := config.Ring.Brightness
		touch.Steps("Brightness", fmt.Sprintf("%d%%", level), level, 5, 100, 5, func(n int) { d.Brightness = n }).Draw(f, row("Brightness", ""))
	} else {
		touch.Choice(f, row("Framing", "Older boards use 7E2"), config.Line.Framing, func(framing string) { d.Framing = framing },
			touch.Option[string]{Label: "8N1", Value: "8N1"}, touch.Option[string]{Label: "7E2", Value: "7E2"})
	}

	problem := e.problem()
	buttons := []touch.Button{{Label: "Cancel", Tap: e.close}, {Label: "Save", Kind: touch.Primary, Disabled: problem != "", Tap: func() {
		e.save(config.Name+" is saved.", e.apply, func() { e.chosen, e.tab = config.Name, statusTab })
	}}}
	if e.was != "" {
		buttons = slices.Insert(buttons, 0, touch.Button{Label: "Remove", Kind: touch.Danger, Tap: func() { e.dialog = e.confirmRemoval }})
	}
	touch.Buttons(f, f.BottomGap(&r, theme.Button), buttons...)
	if d.Port == "" {
		problem = ""
	}
	touch.Problem(f, f.Bottom(&r, theme.Line), problem, "")
}

func (e *editor) drawBaud(f *stage.Frame, r image.Rectangle, baud int) {
	stepper := touch.Stepper{Label: "Speed", Value: fmt.Sprintf("%d baud", baud)}
	at, listed := slices.BinarySearch(bauds, baud)
	if at > 0 {
		stepper.Less = func() { e.draft.Baud = bauds[at-1] }
	}
	next := at
	if listed {
		next++
	}
	if next < len(bauds) {
		stepper.More = func() { e.draft.Baud = bauds[next] }
	}
	stepper.Draw(f, r)
}

func (e *editor) askName() {
	e.prompt.AskText(touch.Question{Title: "The device's name", Text: e.draft.Name, Answer: func(name string) error {
		e.draft.Name = name
		return nil
	}}, settings.MaxName)
}

func (e *editor) askLEDs() {
	least := e.settings().Wheel.Size()
	e.prompt.AskNumber(touch.Question{Title: "How many LEDs?", Hint: fmt.Sprintf("From %d to %d.", least, settings.MaxLEDs), Answer: func(text string) error {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > settings.MaxLEDs {
			return fmt.Errorf("a ring has from %d to %d LEDs", least, settings.MaxLEDs)
		}
		e.draft.LEDs, e.draft.Zero = n, e.draft.Zero%n
		return nil
	}}, 4, 0)
}

func (e *editor) confirmRemoval(f *stage.Frame) {
	touch.Confirm{
		Title: "Remove " + e.was + "?", Text: "The table stops sending to it and frees its port.",
		Cancel: func() { e.dialog = e.draw },
		Action: touch.Button{Label: "Remove", Kind: touch.Danger, Tap: func() {
			e.save(e.was+" is removed.", func(s *settings.Settings) {
				s.Devices = slices.DeleteFunc(s.Devices, func(d settings.Device) bool { return d.Name == e.was })
			}, nil)
		}},
	}.Draw(f)
}
