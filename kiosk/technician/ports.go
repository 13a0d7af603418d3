package technician

import (
	"image"
	"time"

	"roulette/device"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

const (
	portHeight  = 66
	rescanEvery = time.Second
	maxPath     = 255
)

// portList is the machine's serial ports, listed again every second while it is on show.
type portList struct {
	list    func() ([]device.PortInfo, error)
	ports   []device.PortInfo
	err     error
	scanned time.Time
	pager   touch.Pager
}

func (p *Page) drawPorts(f *stage.Frame, r image.Rectangle) {
	r = touch.Card(f, r, "Serial ports")
	touch.Note(f, &r, "Listing opens no port, so it disturbs nothing. Tap a free port to put a device on it.", f.Style(theme.Body, f.Muted))
	p.listPorts(f, r, func(port string) { p.edit(nil, port) })
}

func (p *Page) choosePort(f *stage.Frame, port *string, back func()) {
	r := touch.Dialog(f, "Choose a port", 760, 560, back)
	choose := func(path string) {
		*port = path
		back()
	}
	touch.Button{Label: "Type a path", Tap: func() {
		p.prompt.AskText(touch.Question{Title: "The port's path", Text: *port, Hint: "A simulator prints its own.", Answer: func(path string) error {
			choose(path)
			return nil
		}}, maxPath)
	}}.Draw(f, f.BottomGap(&r, theme.Button))
	p.listPorts(f, r, choose)
}

func (p *Page) listPorts(f *stage.Frame, r image.Rectangle, choose func(string)) {
	if p.hub == nil {
		touch.Empty(f, r, touch.IconPlug, elsewhere)
		return
	}
	l := &p.ports
	if f.Now.Sub(l.scanned) >= rescanEvery {
		l.scanned = f.Now
		p.feed.Stage.Go(func() func() {
			ports, err := l.list()
			return func() { l.ports, l.err = ports, err }
		})
	}
	f.WakeAt(l.scanned.Add(rescanEvery))
	switch {
	case l.err != nil:
		touch.Empty(f, r, touch.IconWarning, touch.Sentence(l.err))
	case len(l.ports) == 0:
		touch.Empty(f, r, touch.IconPlug, "No serial port was found. Plug a device in and it appears here.")
	}
	l.pager.List(f, r, len(l.ports), portHeight, func(i int, row image.Rectangle) {
		port, user := l.ports[i], ""
		for _, d := range p.settings().Devices {
			if d.Port == port.Path || d.Port == port.Stable {
				user = d.Name
			}
		}
		f.Bottom(&row, 8)
		touch.Button{Name: port.Path, Disabled: user != "", Tap: func() { choose(port.Name()) }}.Draw(f, row)
		row = f.Narrow(row, 14)
		if user != "" {
			touch.Badge(f, f.Centred(f.RightGap(&row, 160), 160, 30), user, f.Gold)
		}
		touch.Caption(f, row, port.Path+" · "+port.Identity(), port.Stable)
	})
}
