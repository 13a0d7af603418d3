package settings

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"roulette/engine/money"
	"roulette/engine/rules"
)

func TestSavedSettingsLoadTheSame(t *testing.T) {
	for _, currency := range []money.Currency{money.Credits, "EUR", "JPY", "KWD"} {
		s, dir := Default(currency), t.TempDir()
		s.Name, s.Wheel, s.ZeroRule, s.Chips = `L'"Étoile" # 2`, rules.American, rules.Prison, []money.Amount{5, 1001, 1_000_000}
		s.Screen.Corners = [][2]float64{{0.1, 0.1}, {0.9, 0.1}, {1, 0.9}, {0, 0.9}}
		s.Devices = []Device{{Name: "Ring", Protocol: Adalight, Port: "/dev/a", LEDs: 60, Zero: 59}, {Name: "Board", Protocol: Alpha, Port: "/dev/b", Framing: "7E2"}}
		if err := s.Save(dir); err != nil {
			t.Fatal(err)
		}
		if loaded, err := Load(dir); err != nil || !loaded.Equal(s) {
			t.Errorf("%s: got %+v, %v; want %+v", currency, loaded, err, s)
		}
	}
}

func TestReadAsPeopleTypeAndSave(t *testing.T) {
	text := "Currency = ' eur '\r\n\r\nwheel = 'American'\r\nchips = [5, 0.5, '2,50']\r\n[Limits]\r\nround_max = 1_000\r\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, saved := range []string{text, "\ufeff" + text, utf16} {
		s, err := Read(strings.NewReader(saved))
		if err != nil || s.Wheel != rules.American || !slices.Equal(s.Chips, []money.Amount{50, 250, 500}) || s.Limits.Round != 100_000 {
			t.Errorf("%q gave %+v, %v", saved, s, err)
		}
	}
}

func TestNamesMayHoldJoiners(t *testing.T) {
	const name = "\U0001F469\u200d\U0001F4BC 1"
	if s, err := Read(strings.NewReader("currency = 'EUR'\nname = '" + name + "'")); err != nil || s.Name != name {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestAFileWithoutACurrencySaysWhatToAdd(t *testing.T) {
	if _, err := Read(strings.NewReader("")); err == nil || !strings.Contains(err.Error(), "currency = 'EUR'") {
		t.Errorf("got %v", err)
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	const device = "[[devices]]\nname = 'Ring'\nprotocol = 'line'\nport = '/dev/a'\n"
	for text, want := range map[string]string{
		"seets = 8":                      `line 2: unknown key "seets"`,
		"[pace]\ntimer = true\ntimr = 1": `line 4: unknown key "pace.timr"`,
		"seats = 0":                      "line 2: seats: 0 is outside 1 to 500",
		"seats = 'eight'":                "line 2: seats: write a whole number, without quotes",
		"seats = 8.0":                    "line 2: seats: write a whole number",
		"name = 5":                       "line 2: name: write text in quotes",
		"[pace]\ntimer = 'yes'":          "line 3: pace.timer: write true or false",
		"[[pace]]\ntimer = true":         "line 2: pace: it is a section",
		"[approval_over]":                "line 2: approval_over: write one number",
		"chips = '1, 5'":                 "line 2: chips: write a list in brackets",
		"\nchips = [1, [5]]":             "line 3: chips.1: write one number",
		"screen.corners = [[0], [1, 0], [1, 1], [0, 1]]": "line 2: screen.corners.0: write two numbers",
		device + "leds = '60'":                           "line 6: devices.0.leds: write a whole number",
		"wheel = american":                               "line 2: after = and ordinary spaces, write a number",
		"approval_over = 2,50":                           "line 2: something follows the value: write decimals with a point",
		"seats = 8\nSeats = 9":                           "line 3: seats: it is set twice",
		"seats = 8\nseats = 9":                           "line 3: ",
		"\nwheel = 'french'":                             `line 3: wheel: "french" is not a wheel`,
		"chips = [1, 1]":                                 "line 2: chips: list each chip once",
		"[limits]\n\nstraight_max = '1,000'":             `line 4: limits.straight_max: "1,000" is ambiguous`,
		"limits.dozen_max = 0.5":                         "line 2: limits.dozen_max: the maximum is under the minimum",
		"name = \"a\\u001b[2J\"":                         "line 2: name: a name may hold only printing",
		"[terminals]\nurl = 'tls://a:b@nats'":            "line 3: terminals.url: put the password",
		device + device:                                  "line 7: devices.1.name: another device",
		device + "[[devices]]\nname = 'Board'":           "line 6: devices.1.protocol",
		strings.Repeat("#", 1<<16):                       "over 64 KiB",
	} {
		if _, err := Read(strings.NewReader("currency = 'EUR'\n" + text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gave %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("currency = 'KWD'\nchips = [0.005]\n[[devices]]\nname = 'a'\nprotocol = 'line'\nport = 'b'\n")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Read(strings.NewReader(text))
		if err == nil && s.Validate() != nil {
			t.Errorf("%q gave settings that are not valid", text)
		}
		if err != nil && strings.Contains(err.Error(), "cannot decode") && !strings.Contains(text, "cannot decode") {
			t.Errorf("%q was refused in Go's words: %v", text, err)
		}
	})
}
