/** Four small games that use Tilepath from the module path. */
module example.games {
  requires io.github.tilepath;
}
