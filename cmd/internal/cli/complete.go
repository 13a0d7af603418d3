package cli

import (
	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"
)

// completed answers a shell that is asking for completions, and reports whether one was.
func completed(parser *kong.Kong) bool {
	tree, err := kongplete.Command(parser)
	if unnamed := parser.Model.DefaultCmd; unnamed != nil {
		tree.Flags = tree.Sub[unnamed.Name].GlobalFlags
	}
	return err == nil && complete.New(parser.Model.Name, tree).Complete()
}
