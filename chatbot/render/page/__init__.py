"""What the page in a browser is made from. `frontends/web` puts it in HTML."""
