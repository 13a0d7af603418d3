#compdef roulette
# The program answers for its own commands and options; all else is a file.
compadd -- ${(f)"$(COMP_LINE=${words[1,CURRENT]} roulette)"} || _files
