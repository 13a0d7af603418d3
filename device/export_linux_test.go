package device

import "testing"

// UseRoot has links look for stable names under another root.
func UseRoot(t *testing.T, root string) {
	systemRoot = root
	t.Cleanup(func() { systemRoot = "/" })
}
