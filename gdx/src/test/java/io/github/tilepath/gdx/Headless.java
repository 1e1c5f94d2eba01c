package io.github.tilepath.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;

/** Starts libGDX without a window, on an OpenGL that accepts everything and draws nothing. */
final class Headless {
  private Headless() {}

  static void start() {
    if (Gdx.app == null) {
      HeadlessApplicationConfiguration configuration = new HeadlessApplicationConfiguration();
      configuration.updatesPerSecond = -1;
      new HeadlessApplication(new ApplicationAdapter() {}, configuration);
      Gdx.gl20 =
          fake(
              GL20.class,
              (proxy, method, arguments) -> {
                if (method.getName().matches("glGet(Shader|Program)iv")) {
                  int question = (int) arguments[1];
                  boolean yes =
                      question == GL20.GL_COMPILE_STATUS || question == GL20.GL_LINK_STATUS;
                  ((IntBuffer) arguments[2]).put(0, yes ? 1 : 0);
                }
                return method.getReturnType() == int.class ? 1 : null;
              });
      Gdx.gl = Gdx.gl20;
    }
  }

  static <T> T fake(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
