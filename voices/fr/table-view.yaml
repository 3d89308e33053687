# The words of the table view, besides those of page.yaml.
scan: Scannez pour rejoindre
