"""The site's front page: every game and lesson, each with its link and its QR code."""

from sheepwidgets.site.front.page import Page, write_front_page

__all__ = ["Page", "write_front_page"]
