package io.github.tilepath.playground;

import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

class FirefoxTest extends BrowserContract {
  @Override
  RemoteWebDriver newDriver() {
    return new FirefoxDriver(
        new GeckoDriverService.Builder().usingDriverExecutable(Page.onPath("geckodriver")).build(),
        new FirefoxOptions().addArguments("-headless", "-width=1366", "-height=768"));
  }
}
