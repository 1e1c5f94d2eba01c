package io.github.tilepath.examples.chase;

import io.github.tilepath.Grid;
import io.github.tilepath.examples.sandbox.Ground;
import io.github.tilepath.examples.sandbox.Point;
import io.github.tilepath.examples.sandbox.Stroke;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The playable example's window: it feeds input to the game and draws it. */
public final class ChaseWindow {
  private static final int TILE = 28;
  private static final String HELP =
      "   |   1 2 3: mode   N: neighbours   S: solver   left: wall   right: mud   Shift: erase";

  private final Chase chase = Level.newGame();
  private final JLabel status = new JLabel(" ");
  private final JPanel board =
      new JPanel() {
        @Override
        protected void paintComponent(Graphics graphics) {
          super.paintComponent(graphics);
          Graphics2D tiles = (Graphics2D) graphics.create();
          tiles.scale(TILE, TILE);
          ChasePainter.paint(new WindowPen(tiles), chase);
          tiles.dispose();
        }
      };
  private long lastFrame = System.nanoTime();

  private ChaseWindow() {}

  public static void main(String[] args) {
    if (GraphicsEnvironment.isHeadless()) {
      System.err.println("This example needs a display, and a JDK that is not a headless build.");
      System.exit(2);
    }
    SwingUtilities.invokeLater(() -> new ChaseWindow().show());
  }

  private void show() {
    Grid grid = chase.board.grid;
    board.setBackground(Color.WHITE);
    board.setPreferredSize(new Dimension((grid.width() + 1) * TILE, (grid.height() + 1) * TILE));
    Mouse mouse = new Mouse();
    board.addMouseListener(mouse);
    board.addMouseMotionListener(mouse);
    board.addKeyListener(new Keys());
    board.setFocusable(true);
    JFrame frame = new JFrame("Tilepath");

    frame.add(board);
    frame.add(status, BorderLayout.SOUTH);
    frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
    frame.pack();
    frame.setVisible(true);
    new Timer(16, event -> nextFrame()).start();
  }

  private void nextFrame() {
    long now = System.nanoTime();
    chase.update(Math.min((now - lastFrame) / 1e9, 0.1));
    lastFrame = now;
    status.setText(" " + chase.settings() + HELP);
    board.repaint();
  }

  private final class Keys extends KeyAdapter {
    @Override
    public void keyPressed(KeyEvent event) {
      switch (event.getKeyCode()) {
        case KeyEvent.VK_1 -> chase.setMode(Mode.PATHS);
        case KeyEvent.VK_2 -> chase.setMode(Mode.FIELD);
        case KeyEvent.VK_3 -> chase.setMode(Mode.CROWD);
        case KeyEvent.VK_N -> chase.nextNeighbors();
        case KeyEvent.VK_S -> chase.nextSolver();
        default -> {}
      }
    }
  }

  private final class Mouse extends MouseAdapter {
    private @Nullable Stroke stroke;

    @Override
    public void mouseMoved(MouseEvent event) {
      chase.point(pointOf(event));
    }

    @Override
    public void mousePressed(MouseEvent event) {
      mouseMoved(event);
      board.requestFocus();
      Ground brush = SwingUtilities.isRightMouseButton(event) ? Ground.MUD : Ground.WALL;
      stroke = chase.startStroke(event.isShiftDown() ? Ground.GRASS : brush, pointOf(event));
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      mouseMoved(event);
      if (stroke != null) {
        stroke.to(pointOf(event));
      }
    }

    private static Point pointOf(MouseEvent event) {
      return new Point((double) event.getX() / TILE, (double) event.getY() / TILE);
    }
  }
}
