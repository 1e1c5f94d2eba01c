package io.github.tilepath.crowd;

/** Counts the expansions of one step against the game's cap. */
final class Budget {
  private int cap = Integer.MAX_VALUE;
  private long spent;
  private boolean inTurn;

  int cap() {
    return cap;
  }

  void setCap(int cap) {
    this.cap = cap;
  }

  void beginStep() {
    spent = 0;
  }

  long spent() {
    return spent;
  }

  void spend(long expansions) {
    spent += expansions;
  }

  boolean isUsedUp() {
    return spent >= cap && cap != Integer.MAX_VALUE;
  }

  /** A turn that has begun is finished, or a search larger than the cap would never end. */
  void setInTurn(boolean inTurn) {
    this.inTurn = inTurn;
  }

  boolean allowsSearch() {
    return inTurn || !isUsedUp();
  }
}
